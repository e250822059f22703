package org.tubes.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** What the launcher calls for one command. Its service type is the JDK's, since the launcher is not a bundle. */
@Component(property = "tubes.entry=command")
public final class OneShot implements ToIntFunction<List<String>> {
    private final Shell shell;

    @Activate
    public OneShot(@Reference Shell shell) {
        this.shell = shell;
    }

    @Override
    public int applyAsInt(List<String> words) {
        boolean terminal = Boolean.getBoolean(Session.TERMINAL);
        return shell.run(
                words,
                new Session(System.in, new StandardOutput(), System.err, terminal, Path.of(""), new HashMap<>()));
    }
}
