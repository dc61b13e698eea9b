package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** What one page gathers while it is written: its files, anchors, links and problems. */
final class Draft {
    private static final int MAX_PROBLEMS = 20;
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _-]");

    private final String name;
    private final Folder folder;
    private final Links links;
    private final Fragments fragments = new Fragments();
    private final List<Prose> sources = new ArrayList<>();
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Set<String> anchors = new LinkedHashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private final Map<String, Position> places = new HashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();

    Draft(String name, Outline outline) {
        this.name = name;
        this.folder = outline.folder();
        this.links = new Links(outline, this);
    }

    String name() {
        return name;
    }

    Folder folder() {
        return folder;
    }

    Links links() {
        return links;
    }

    Fragments fragments() {
        return fragments;
    }

    /** The way from this page to the site's root. */
    String root() {
        return name.equals(Outline.HOME) ? "" : "../";
    }

    Position start() {
        return sources.isEmpty()
                ? folder.startOf(name + ".properties")
                : sources.get(0).at(0);
    }

    void addSource(Prose prose) {
        sources.add(prose);
    }

    /** Where the author wrote this address. The template has run by now, so it can only be searched for. */
    Position locate(String url) {
        return places.computeIfAbsent(url, unused -> search(url));
    }

    private Position search(String url) {
        for (String written : List.of("(" + url + ")", "(" + url + " ", "<" + url + ">", ": " + url, url)) {
            for (Prose prose : sources) {
                int offset = prose.text().indexOf(written);
                if (offset >= 0) {
                    return prose.at(offset + written.indexOf(url));
                }
            }
        }
        return start();
    }

    /** A new anchor for this heading, made as GitHub makes it. */
    String anchorFor(String heading) {
        String wanted = NOT_IN_ANCHOR
                .matcher(heading.strip().toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace(' ', '-');
        String anchor = wanted;
        while (anchor.isEmpty() || !anchors.add(anchor)) {
            anchor = wanted + "-" + repeats.merge(wanted, 1, Integer::sum);
        }
        return anchor;
    }

    /** Source for a place that links can lead to. */
    String anchored(String element, String anchor, String attributes, String source) {
        anchors.add(anchor);
        String id = "id=\"" + Escapes.html(anchor) + "\"";
        return fragments.block("<a " + id + "></a>", "")
                + fragments.within(element, (id + " " + attributes).strip(), source);
    }

    List<String> anchors() {
        return List.copyOf(anchors);
    }

    boolean hasFile(String path) {
        return files.containsKey(path);
    }

    void addFile(String path, String text, Position at) {
        addFile(path, text.getBytes(UTF_8), at);
    }

    void addFile(String path, byte[] bytes, Position at) {
        byte[] earlier = files.put(path, bytes);
        if (earlier != null && !Arrays.equals(earlier, bytes)) {
            report(at, "two different files of this page would be called '" + path + "'; rename one");
        }
    }

    void report(Position at, String message) {
        report(new Problem(at, message));
    }

    void report(Problem problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add(problem);
        }
    }

    void failOnProblems() {
        if (!problems.isEmpty()) {
            throw new ProblemException(List.copyOf(problems));
        }
    }

    Page finish(Summary summary) {
        List<Link> outgoing = new ArrayList<>();
        for (Link link : links.toAnchors()) {
            if (link.page().equals(name)) {
                link.brokenAmong(anchors).ifPresent(this::report);
            } else {
                outgoing.add(link);
            }
        }
        failOnProblems();
        SortedMap<String, byte[]> placed = new TreeMap<>();
        files.forEach((path, bytes) -> placed.put(root().isEmpty() ? path : name + "/" + path, bytes));
        return new Page(summary, placed, outgoing);
    }
}
