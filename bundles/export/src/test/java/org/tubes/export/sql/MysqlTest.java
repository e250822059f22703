package org.tubes.export.sql;

import java.sql.SQLException;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Needs a server, which {@code .ci/checks/mysql.sh} starts. */
@EnabledIfSystemProperty(named = "tubes.mysql", matches = "jdbc:.+")
class MysqlTest extends AgreementChecks {
    @Override
    Engine connect() throws SQLException {
        return new Engine(System.getProperty("tubes.mysql"), Dialect.MYSQL);
    }
}
