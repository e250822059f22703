package org.tubes.console;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.AttributeDefinition;
import org.osgi.service.metatype.MetaTypeProvider;
import org.osgi.service.metatype.ObjectClassDefinition;
import org.tubes.api.Catalogue;
import org.tubes.api.Parameter;
import org.tubes.api.Plugin;

/** Describes the configuration of strategy defaults, from the parameters of whatever is installed at the time. */
@Component(service = MetaTypeProvider.class, property = MetaTypeProvider.METATYPE_PID + "=" + Catalogue.PID)
public final class StrategyTypes implements MetaTypeProvider, ObjectClassDefinition {
    private final Catalogue catalogue;

    @Activate
    public StrategyTypes(@Reference Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    @Override
    public ObjectClassDefinition getObjectClassDefinition(String id, @Nullable String locale) {
        return this;
    }

    @Override
    public String @Nullable [] getLocales() {
        return null;
    }

    @Override
    public String getName() {
        return "Tubes strategies";
    }

    @Override
    public String getID() {
        return Catalogue.PID;
    }

    @Override
    public String getDescription() {
        return "The values of parameters that a command does not give.";
    }

    @Override
    public AttributeDefinition @Nullable [] getAttributeDefinitions(int filter) {
        List<AttributeDefinition> attributes = new ArrayList<>();
        Catalogue.kinds().forEach((word, kind) -> {
            for (Catalogue.Entry<? extends Plugin> entry : catalogue.all(kind)) {
                for (Parameter parameter : entry.plugin().parameters()) {
                    attributes.add(new Attribute(Catalogue.key(word, entry.plugin(), parameter), parameter));
                }
            }
        });
        return filter == REQUIRED ? null : attributes.toArray(AttributeDefinition[]::new);
    }

    @Override
    public @Nullable InputStream getIcon(int size) {
        return null;
    }

    private record Attribute(String key, Parameter parameter) implements AttributeDefinition {
        @Override
        public String getName() {
            return key;
        }

        @Override
        public String getID() {
            return key;
        }

        @Override
        public String getDescription() {
            return parameter.description();
        }

        @Override
        public int getCardinality() {
            return 0;
        }

        @Override
        public int getType() {
            return DOUBLE;
        }

        @Override
        public String @Nullable [] getOptionValues() {
            return null;
        }

        @Override
        public String @Nullable [] getOptionLabels() {
            return null;
        }

        /** Only the strategy knows its bounds, and checks them when a run starts. */
        @Override
        public @Nullable String validate(String value) {
            return null;
        }

        @Override
        public String[] getDefaultValue() {
            return new String[] {String.valueOf(parameter.defaultValue())};
        }
    }
}
