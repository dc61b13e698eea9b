package org.sampler.report.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.maven.doxia.sink.Sink;
import org.apache.maven.doxia.sink.SinkFactory;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.reporting.MavenMultiPageReport;
import org.apache.maven.reporting.MavenReportException;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Adds the course to a project's Maven site, when the plugin is listed under reporting in its POM. */
// The site plugin passes over aggregators such as the goal report, hence a goal of its own.
@Mojo(name = "site-report", requiresProject = false, threadSafe = true)
public final class SiteReportMojo extends CourseMojo implements MavenMultiPageReport {
    private static final String FOLDER = "sampler";

    private File mavenSite = new File("target/site");

    @Override
    Result run(Settings settings, Console console) {
        return new Course(settings, console).report();
    }

    @Override
    Path site() {
        return mavenSite.toPath().resolve(FOLDER);
    }

    // Doxia 1 and 2 agree on this signature alone, and the sink is never touched, so both site plugins can call it.
    @Override
    public void generate(Sink sink, SinkFactory sinks, Locale locale) throws MavenReportException {
        generate(sink, locale);
    }

    @Override
    public void generate(Sink sink, Locale locale) throws MavenReportException {
        try {
            execute();
        } catch (MojoFailureException e) {
            throw new MavenReportException(e.getMessage(), e);
        }
    }

    @Override
    @SuppressWarnings("deprecation") // Still abstract, and the only name that older site plugins ask for.
    public String getOutputName() {
        return FOLDER + "/index";
    }

    @Override
    public String getCategoryName() {
        return CATEGORY_PROJECT_REPORTS;
    }

    @Override
    public String getName(Locale locale) {
        return "Experiments";
    }

    @Override
    public String getDescription(Locale locale) {
        return "Monte Carlo experiments, with their figures and checked numbers.";
    }

    @Override
    public void setReportOutputDirectory(File folder) {
        mavenSite = folder;
    }

    @Override
    public File getReportOutputDirectory() {
        return mavenSite;
    }

    @Override
    public boolean isExternalReport() {
        return true;
    }

    @Override
    public boolean canGenerateReport() {
        return !isSkipped();
    }
}
