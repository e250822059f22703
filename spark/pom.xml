<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tubes</groupId>
    <artifactId>tubes-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>tubes-spark</artifactId>
  <description>Trains and scores on Apache Spark. Built only under the profile spark.</description>

  <dependencies>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-readers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-shell</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-export</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-scorecard</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-checklist</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-pure</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-impure</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-psi</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tubes</groupId>
      <artifactId>tubes-delta</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>4.1.4</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Spark's own version. Maven would pick an older one, on which Spark does not start. -->
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>2.13.17</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Last, so that Spark's Hadoop and Parquet come before the copies that this bundle embeds. -->
      <groupId>org.tubes</groupId>
      <artifactId>tubes-parquet</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>tubes-spark</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --add-opens=java.base/java.lang=ALL-UNNAMED
            --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
            --add-opens=java.base/sun.util.calendar=ALL-UNNAMED</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Else a second build would shade the shaded jar, and keep its stale classes. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- Spark has other versions of these, and its class path comes first. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>org.tubes.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons.io</pattern>
                  <shadedPattern>org.tubes.shaded.io</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>module-info.class</exclude>
                    <exclude>OSGI-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.tubes.spark.command.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Lays Spark's jars out as an installation, for spark/submit. -->
      <id>spark-home</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <excludeGroupIds>org.tubes,org.junit</excludeGroupIds>
                  <outputDirectory>${project.build.directory}/spark-home/jars</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
