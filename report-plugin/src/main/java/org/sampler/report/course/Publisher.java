package org.sampler.report.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.sampler.report.figure.Phrases;
import org.sampler.report.page.Summary;
import org.sampler.report.site.Difference;
import org.sampler.report.site.Site;
import org.sampler.report.site.Update;

/** Takes rendered files, and either writes them to the site or notes how the site differs. */
final class Publisher {
    static final String ASSETS = "assets";

    private static final String KATEX = ASSETS + "/katex/";

    private final Settings settings;
    private final Console console;
    private final boolean writes;
    private final Site site;
    private final Queue<Difference> differences = new ConcurrentLinkedQueue<>();
    private final AtomicInteger changed = new AtomicInteger();

    private Publisher(Settings settings, Console console, boolean writes) {
        this.settings = settings;
        this.console = console;
        this.writes = writes;
        this.site = new Site(settings.site(), settings.shown(settings.site()));
    }

    static Publisher writing(Settings settings, Console console) {
        return new Publisher(settings, console, true);
    }

    static Publisher comparing(Settings settings, Console console) {
        return new Publisher(settings, console, false);
    }

    /** Refuses a folder that cannot be the site, before anything is written. */
    void open() throws IOException {
        Path root = settings.site();
        if (Files.exists(root) && settings.experiments().toRealPath().startsWith(root.toRealPath())) {
            throw new CourseException(settings.shown(root) + ": the site cannot be the experiments folder or hold it,"
                    + " as pages would mix with their sources; choose another folder with -Dsampler.site=FOLDER");
        }
        site.requireFree(List.of("index.html", "index.md"));
        if (writes) {
            site.removeDrafts();
        }
    }

    /** Makes these the only files of ours in a folder of the site. */
    void put(String folder, Map<String, byte[]> files) throws IOException {
        Update update = site.compare(folder, files);
        if (writes) {
            changed.addAndGet(update.apply(console::warn));
        } else {
            differences.addAll(excusingKatex(update.differences()));
        }
    }

    /** Drops the pages whose sources are gone. */
    void keepOnly(Collection<String> pages) throws IOException {
        for (String page : pages()) {
            if (!pages.contains(page)) {
                put(page, Map.of());
            }
        }
    }

    /** The pages that the site has now. */
    List<String> pages() throws IOException {
        return site.folders().stream().filter(folder -> !folder.equals(ASSETS)).toList();
    }

    /** What the site says of a page that is not being built. */
    Optional<Summary> stored(String page) {
        try {
            return site.read(page + "/" + Summary.FILE)
                    .flatMap(json -> Summary.parse(new String(json, UTF_8)))
                    .filter(summary -> summary.name().equals(page));
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    /** The differences that were noted, ready to print. */
    List<String> problems() {
        var lines = new ArrayList<String>();
        differences.stream().sorted(Comparator.comparing(Difference::path)).forEach(difference -> {
            var text = new StringBuilder(
                    site.shown(difference.path()) + " " + difference.kind().phrase());
            difference.diff().forEach(line -> text.append("\n    ").append(line));
            lines.add(text.toString());
        });
        return lines;
    }

    String summary() {
        int count = writes ? changed.get() : differences.size();
        return settings.shown(settings.site()) + ": " + Phrases.count(count, "file")
                + (writes ? " changed" : " out of date");
    }

    /** KaTeX is a copy of a library, which a project may keep out of git. A part of it missing is still a fault. */
    private List<Difference> excusingKatex(List<Difference> found) {
        if (Files.exists(settings.site().resolve(KATEX))
                || found.stream().noneMatch(difference -> difference.path().startsWith(KATEX))) {
            return found;
        }
        console.warn(site.shown(KATEX) + " is absent, as it is in a fresh clone when git ignores it."
                + " Formulas need it, so run the goal report before you publish");
        return found.stream()
                .filter(difference -> !difference.path().startsWith(KATEX))
                .toList();
    }
}
