package org.tubes.export.sql;

import java.sql.SQLException;

class SqliteTest extends AgreementChecks {
    @Override
    Engine connect() throws SQLException {
        return new Engine(Dialect.SQLITE, "jdbc:sqlite::memory:");
    }
}
