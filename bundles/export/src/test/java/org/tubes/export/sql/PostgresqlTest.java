package org.tubes.export.sql;

import java.sql.SQLException;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Needs a server, which {@code .ci/checks/postgresql.sh} starts. */
@EnabledIfSystemProperty(named = "tubes.postgresql", matches = "jdbc:.+")
class PostgresqlTest extends AgreementChecks {
    @Override
    Engine connect() throws SQLException {
        return new Engine(System.getProperty("tubes.postgresql"), Dialect.POSTGRESQL, Dialect.ANSI);
    }
}
