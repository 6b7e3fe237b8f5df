<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cathedral</groupId>
  <artifactId>cathedral-gtp</artifactId>
  <version>0.1.0</version>
  <description>Runs a de.fhkiel.ki.cathedral.ai.Agent as a GTP bot</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <profiles>
    <profile>
      <id>v1</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.github.werthersechte</groupId>
          <artifactId>cathedral-game</artifactId>
          <version>1.5.1</version>
          <exclusions>
            <!-- A Discord client, which only its window uses. -->
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>v2</id>
      <properties>
        <maven.compiler.release>21</maven.compiler.release>
      </properties>
      <dependencies>
        <dependency>
          <groupId>io.github.werthersechte</groupId>
          <artifactId>cathedral-ai</artifactId>
          <version>2.0.1</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <finalName>cathedral-gtp</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <!-- Or the last build's library would stay in the jar after a change of profile. -->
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
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
