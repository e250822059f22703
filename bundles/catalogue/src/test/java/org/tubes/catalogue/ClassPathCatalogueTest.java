package org.tubes.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tubes.api.Catalogue;
import org.tubes.api.Psi;
import org.tubes.model.InputException;

class ClassPathCatalogueTest {
    public static class First implements Psi {
        @Override
        public String name() {
            return "mine";
        }

        @Override
        public double quality(double n1, double n2, double total1, double total2) {
            return n1 - n2;
        }
    }

    public static final class Second extends First {}

    @Test
    void theFirstOfANameWinsAndAnUnknownNameGetsTheList(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(services.resolve(Psi.class.getName()), List.of(Second.class.getName(), First.class.getName()));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Catalogue catalogue = new ClassPathCatalogue(loader);
            assertEquals(
                    Second.class, catalogue.find(Psi.class, "mine").plugin().getClass());
            String message = assertThrows(InputException.class, () -> catalogue.find(Psi.class, "absent"))
                    .getMessage();
            assertTrue(message.matches("no psi named 'absent' is installed; choose from .*mine.*"), message);
        }
    }
}
