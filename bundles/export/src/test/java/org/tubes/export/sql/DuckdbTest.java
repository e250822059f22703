package org.tubes.export.sql;

import java.sql.SQLException;

class DuckdbTest extends AgreementChecks {
    @Override
    Engine connect() throws SQLException {
        return new Engine(Dialect.DUCKDB, "jdbc:duckdb:");
    }
}
