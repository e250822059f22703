<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>tubes-java-api-example</artifactId>
  <version>1.0.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <tubes.version>0.1.0-SNAPSHOT</tubes.version>
  </properties>

  <dependencies>
    <!-- Scoring a saved model needs only this one and what it brings. -->
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-store</artifactId>
      <version>${tubes.version}</version>
    </dependency>
    <!-- Training needs the engine, the readers, a method and its strategies. -->
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-engine</artifactId>
      <version>${tubes.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-readers</artifactId>
      <version>${tubes.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-scorecard</artifactId>
      <version>${tubes.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-psi</artifactId>
      <version>${tubes.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-delta</artifactId>
      <version>${tubes.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
