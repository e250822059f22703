package org.tubes.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.Function;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.tubes.shell.Command;
import org.tubes.shell.Shell;

/** Offers each command to any Gogo console, as {@code tubes:NAME}. */
@Component
public final class GogoCommands {
    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();

    @Activate
    public GogoCommands(BundleContext context, @Reference Shell shell) {
        List<Command> commands = new ArrayList<>(shell.commands());
        commands.add(new HelpCommand(shell));
        for (Command command : commands) {
            Map<String, Object> properties = Map.of(
                    CommandProcessor.COMMAND_SCOPE,
                    "tubes",
                    CommandProcessor.COMMAND_FUNCTION,
                    command.name(),
                    "osgi.command.description",
                    command.summary());
            Function function = new GogoCommand(shell, command);
            registrations.add(context.registerService(
                    Function.class,
                    command instanceof HelpCommand ? new ConsoleHelp(function) : function,
                    FrameworkUtil.asDictionary(properties)));
        }
    }

    @Deactivate
    void withdraw() {
        registrations.forEach(ServiceRegistration::unregister);
    }
}
