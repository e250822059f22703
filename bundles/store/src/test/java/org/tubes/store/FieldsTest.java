package org.tubes.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
    private static Node node(String json) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(json.replace('\'', '"'))) {
            parser.nextToken();
            return Node.read(parser, "columns");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'name':'x','type':'text','exact_case':true,'categories':['A','a']}",
                "{'name':'x','type':'text','categories':['01'],'seen':{'gaps':true,'partial':true,'apart':['01']}}",
                "{'name':'x','type':'number','missing':['-9'],'decimal':'comma','unit':'%',"
                        + "'seen':{'gaps':false,'least':0.2,'greatest':0.79}}",
                "{'name':'x','type':'date','date_order':'m.d.y','seen':{'gaps':false,'whole':true,'least':0,'greatest':9}}"
            })
    void writesWhatItRead(String json) throws IOException {
        assertEquals(Check.ofModel(node(json)), Check.ofModel(Fields.write(Fields.read(node(json)))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'decimal':'dmy'", "'date_order':'dmy'", "'seen':{'gap':true}", "'missing':-9"})
    void refusesWhatDoesNotFitANumberColumn(String member) throws IOException {
        Node column = node("{'name':'x','type':'number'," + member + "}");
        assertThrows(Node.Fault.class, () -> Fields.read(column));
    }
}
