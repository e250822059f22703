<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>installation</id>
  <formats>
    <format>dir</format>
  </formats>
  <baseDirectory>tubes-${project.version}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
  <files>
    <!-- Invented rows, on which the launcher records the classes that a run loads. -->
    <file>
      <source>src/main/assembly/warm-up.csv</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>src/main/assembly/warm-up.gosh</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <!-- The class path. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <useProjectArtifact>true</useProjectArtifact>
      <includes>
        <include>org.tubes:tubes-runtime</include>
        <include>org.apache.felix:org.apache.felix.framework</include>
        <include>org.osgi:org.osgi.service.cm</include>
      </includes>
    </dependencySet>
    <!-- Installed for the console, or when there are plug-ins. -->
    <dependencySet>
      <outputDirectory>services</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.apache.felix:org.apache.felix.configadmin</include>
        <include>org.apache.felix:org.apache.felix.metatype</include>
        <include>org.osgi:org.osgi.service.log</include>
      </includes>
    </dependencySet>
    <!-- Installed for the console and scripts. -->
    <dependencySet>
      <outputDirectory>console</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.tubes:tubes-console</include>
        <include>org.apache.felix:org.apache.felix.gogo.*</include>
        <include>org.jline:jline</include>
      </includes>
    </dependencySet>
    <!-- Always installed. -->
    <dependencySet>
      <outputDirectory>bundles</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>org.apache.felix:org.apache.felix.framework</exclude>
        <exclude>org.osgi:org.osgi.service.cm</exclude>
        <exclude>org.apache.felix:org.apache.felix.configadmin</exclude>
        <exclude>org.apache.felix:org.apache.felix.metatype</exclude>
        <exclude>org.osgi:org.osgi.service.log</exclude>
        <exclude>org.tubes:tubes-console</exclude>
        <exclude>org.apache.felix:org.apache.felix.gogo.*</exclude>
        <exclude>org.jline:jline</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
