package org.tubes.export.sql;

import java.sql.SQLException;

class SqliteTest extends AgreementChecks {
    @Override
    Engine connect() throws SQLException {
        return new Engine("jdbc:sqlite::memory:", Dialect.SQLITE, Dialect.ANSI);
    }
}
