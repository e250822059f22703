package org.tubes.xlsx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tubes.api.Options;
import org.tubes.api.Source;
import org.tubes.model.InputException;

class XlsxReaderTest {
    private static final String MAIN = " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    @TempDir
    Path folder;

    /** A workbook of one sheet, whose style 1 has this format. */
    private Path workbook(String rows, String format, String settings, UnaryOperator<String> change)
            throws IOException {
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='" + TYPE + "sheet.main+xml'/>"
                        + "<Override PartName='/xl/styles.xml' ContentType='" + TYPE + "styles+xml'/></Types>",
                "xl/_rels/workbook.xml.rels",
                change.apply("<Relationships><Relationship Id='a' Type='" + RELATIONS
                        + "/worksheet' Target='worksheets/sheet1.xml'/></Relationships>"),
                "xl/workbook.xml",
                change.apply("<workbook" + MAIN + " xmlns:r='" + RELATIONS + "'><sheets>"
                        + "<sheet name='One' sheetId='1' r:id='a'/></sheets>" + settings + "</workbook>"),
                "xl/styles.xml",
                "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format + "'/></numFmts><cellXfs>"
                        + "<xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='9'/></cellXfs></styleSheet>",
                "xl/worksheets/sheet1.xml",
                change.apply("<worksheet" + MAIN + "><sheetData>" + rows + "</sheetData></worksheet>")));
    }

    private Path workbook(String rows, String settings) throws IOException {
        return workbook(rows, "0", settings, xml -> xml);
    }

    private Path zip(Map<String, String> parts) throws IOException {
        Path file = folder.resolve("t.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    private static List<String> read(Path file) throws IOException {
        Recorded rows = new Recorded();
        new XlsxReader().read(Source.of(file), Options.NONE, rows);
        return rows.lines;
    }

    private static void assertRefused(Path file, String mention) {
        String message = assertThrows(InputException.class, () -> read(file)).getMessage();
        assertTrue(message.contains(mention), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.00                | 1.5                 | 1.5
            yyyy-mm-dd          | 45352.5             | 2024-03-01T12:00
            [$-409]d-mmm        | 45352               | 2024-03-01T00:00
            0.0%                | 0.12345             | '12.3450%'
            0&quot;%&quot;      | 12                  | 12.0
            #,##0 [$€-407]      | -1200.5             | '-1200.5€'
            &quot;$&quot;#,##0  | 7                   | '7$'
            [$-409]0            | 7                   | 7.0
            00000               | 2134                | '02134'
            0                   | 4000000000000000001 | '4000000000000000001'
            """)
    void readsANumberByItsFormat(String format, String stored, String expected) throws IOException {
        Path file = workbook("<row r='1'><c s='1'><v>" + stored + "</v></c></row>", format, "", xml -> xml);
        assertEquals(List.of("1 [" + expected + "]"), read(file));
    }

    @Test
    void keepsEmptyRowsBetweenRowsButNotAfterThem() throws IOException {
        String rows =
                "<row r='2'><c s='2'><v>0.3</v></c></row><row r='4'/><row r='5'><c t='b'><v>1</v></c></row><row r='9'/>";
        assertEquals(List.of("2 ['30%']", "3 ['']", "4 ['']", "5 ['TRUE']"), read(workbook(rows, "")));
    }

    @Test
    void givesAMergedCellToEachOfItsRows() throws IOException {
        String rows = "<row r='1'><c r='A1'><v>1</v></c><c r='B1'><v>7</v></c></row>"
                + "<row r='2'><c r='A2'><v>2</v></c></row><row r='3'><c r='A3'><v>3</v></c></row>";
        String merged = "</sheetData><mergeCells><mergeCell ref='B1:B2'/></mergeCells>";
        assertEquals(
                List.of("1 [1.0, 7.0]", "2 [2.0, 7.0]", "3 [3.0]"),
                read(workbook(rows, "0", "", xml -> xml.replace("</sheetData>", merged))));
    }

    @Test
    void readsIsoDatesAndStrictNames() throws IOException {
        String rows = "<row r='1'><c r='A1' s='1' t='d'><v>2024-03-01T14:30:00</v></c></row>";
        UnaryOperator<String> strict =
                xml -> xml.replaceAll("schemas.openxmlformats.org/(\\w+)/2006/", "purl.oclc.org/ooxml/$1/");
        assertEquals(List.of("1 ['2024-03-01T14:30:00']"), read(workbook(rows, "")));
        assertEquals(List.of("1 ['2024-03-01T14:30:00']"), read(workbook(rows, "0", "", strict)));
    }

    @Test
    void refusesFormulasThatWereNeverComputed() throws IOException {
        String zero = "<row r='1'><c r='A1'><f>1+1</f><v>2</v></c><c r='B1'><f>A1*3</f><v>0</v></c></row>";
        assertEquals(List.of("1 [2.0, 0.0]"), read(workbook(zero, "")));
        assertRefused(workbook(zero, "<calcPr fullCalcOnLoad='1'/>"), "cell B1");
        assertRefused(workbook("<row r='1'><c r='C1'><f>1+1</f></c></row>", ""), "cell C1");
    }

    @Test
    void callsOnlyADamagedWorkbookDamaged() throws IOException {
        assertRefused(zip(Map.of("content.xml", "<a/>")), "ods");
        assertRefused(workbook("<row r='1'><c t='odd'><v>1</v></c></row>", ""), "of a kind that cannot be read");
        Path file = workbook("", "");
        assertRefused(Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 300)), "damaged");
        assertRefused(Files.write(file, new byte[] {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0}), "password");
    }

    @Test
    void refusesAWorkbookThatExpandsTooFar() throws IOException {
        assertRefused(zip(Map.of("xl/sharedStrings.xml", " ".repeat(40 << 20))), "expands");
    }
}
