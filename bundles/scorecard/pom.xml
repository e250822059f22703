<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tubes</groupId>
    <artifactId>tubes-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tubes-scorecard</artifactId>
  <description>The default method: a card of tables and tubes that give points.</description>

  <dependencies>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-search</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-recognizer</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-psi</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-delta</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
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
