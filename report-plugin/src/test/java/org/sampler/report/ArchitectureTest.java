package org.sampler.report;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final String[] PACKAGES = Stream.of(
                    "math",
                    "random",
                    "distribution",
                    "stats",
                    "syntax",
                    "expression",
                    "envelope",
                    "rejection",
                    "compile",
                    "model",
                    "report.experiment",
                    "report.run",
                    "report.check",
                    "report.seed",
                    "report.figure",
                    "report.script",
                    "report.page",
                    "report.site",
                    "report.course",
                    "report.preview",
                    "report.maven")
            .map(name -> "org.sampler." + name + "..")
            .toArray(String[]::new);

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.sampler");

    @Test
    void packagesDependOnlyDownwards() {
        classes().should().resideInAnyPackage(PACKAGES).check(CODE);
        for (int i = 0; i < PACKAGES.length - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(PACKAGES[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(PACKAGES, i + 1, PACKAGES.length))
                    .check(CODE);
        }
    }

    @Test
    void theCoreKnowsNothingOfFilesOrDrawing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.sampler.report..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(awt\\.|nio\\.file\\.|io\\.(RandomAccess)?File).*")
                .check(CODE);
    }

    @Test
    void onlyTheMojosKnowMaven() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.sampler.report.maven")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.maven..")
                .check(CODE);
    }
}
