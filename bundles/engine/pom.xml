<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tubes</groupId>
    <artifactId>tubes-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tubes-engine</artifactId>
  <description>The facade: preparing tables, running a method, and checking what it returns.</description>

  <dependencies>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-evaluation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-recognizer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-search</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-catalogue</artifactId>
      <version>${project.version}</version>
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
