<?xml version="1.0" encoding="UTF-8"?>
<features name="tubes-${project.version}" xmlns="http://karaf.apache.org/xmlns/features/v1.6.0">
  <feature name="tubes" version="${project.version}" description="Learns checklists that a person can apply by hand">
    <feature>shell</feature>
    <!-- The commands read and write files as the container's user. -->
    <config name="org.apache.karaf.command.acl.tubes">
      * = admin
    </config>
    <!-- A dependency is installed only if the container has nothing that serves. -->
    <bundle dependency="true">mvn:org.apache.felix/org.apache.felix.scr/2.2.12</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.service.component/1.5.1</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.promise/1.3.0</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.function/1.2.0</bundle>
    <bundle dependency="true">mvn:info.picocli/picocli/4.7.7</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/2.23.0</bundle>
    <bundle dependency="true">mvn:de.siegmar/fastcsv/4.1.0</bundle>
    <bundle dependency="true">mvn:com.samskivert/jmustache/1.16</bundle>
    <bundle dependency="true">mvn:commons-io/commons-io/2.22.0</bundle>
    <bundle>mvn:org.tubes/tubes-model/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-api/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-support/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-catalogue/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-search/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-cover/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-psi/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-delta/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-scorecard/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-pure/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-impure/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-checklist/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-wording/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-recognizer/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-store/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-readers/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-xlsx/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-parquet/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-evaluation/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-engine/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-export/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-pmml/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-shell/${project.version}</bundle>
    <bundle>mvn:org.tubes/tubes-console/${project.version}</bundle>
  </feature>
</features>
