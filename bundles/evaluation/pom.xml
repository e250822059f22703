<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tubes</groupId>
    <artifactId>tubes-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tubes-evaluation</artifactId>
  <description>Figures, cross-validation, paired tests, drift and error bounds.</description>

  <dependencies>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-wording</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-search</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Embedded by bnd.bnd: ten more bundles would slow the start of every command. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
      <version>1.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
