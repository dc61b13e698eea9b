package org.sampler.report.page;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.sampler.syntax.ProblemException;

/** Which pages a course has, and in what order. */
public final class Outline {
    static final String HOME = "index";

    private final Folder folder;
    private final Settings settings;
    private final List<String> plainPages;
    private final List<String> order;
    private final Map<String, String> proseFiles = new HashMap<>();
    private final Map<String, Integer> places = new HashMap<>();

    private Outline(Folder folder, Collection<String> experiments) {
        this.folder = folder;
        this.settings = Settings.read(folder);
        Set<String> names = new TreeSet<>(experiments);
        names.forEach(name -> refuseReserved(name, ".properties"));
        folder.names().stream()
                .filter(file -> file.toLowerCase(Locale.ROOT).endsWith(".md"))
                .forEach(file -> proseFiles.put(file.substring(0, file.length() - ".md".length()), file));
        this.plainPages = proseFiles.keySet().stream()
                .filter(name -> !name.isEmpty() && !name.startsWith("_") && !name.startsWith("."))
                .filter(name -> !names.contains(name) && !name.equals(HOME) && !name.equalsIgnoreCase("readme"))
                .sorted()
                .toList();
        plainPages.forEach(name -> refuseReserved(name, ".md"));
        names.addAll(plainPages);
        Set<String> ordered = new LinkedHashSet<>(settings.order(names));
        ordered.addAll(names);
        this.order = List.copyOf(ordered);
        order.forEach(name -> places.put(name, places.size()));
    }

    /** Finds the plain pages and settings that stand beside these experiments, which must be all there are. */
    public static Outline read(Path folder, String shownAs, Collection<String> experiments) {
        return new Outline(new Folder(folder, shownAs), experiments);
    }

    /** Every page but the home page. */
    public List<String> order() {
        return order;
    }

    /** The pages that have prose and no experiment. */
    public List<String> plainPages() {
        return plainPages;
    }

    /** The name that a page's prose has, whatever the case of its extension, or would have. */
    String proseFile(String page) {
        return proseFiles.getOrDefault(page, page + ".md");
    }

    Folder folder() {
        return folder;
    }

    Settings settings() {
        return settings;
    }

    boolean has(String page) {
        return places.containsKey(page);
    }

    boolean isPlain(String page) {
        return Collections.binarySearch(plainPages, page) >= 0;
    }

    /** The page this many places after another. */
    Optional<String> neighbour(String page, int step) {
        return Optional.ofNullable(places.get(page))
                .map(place -> place + step)
                .filter(place -> place >= 0 && place < order.size())
                .map(order::get);
    }

    private void refuseReserved(String name, String extension) {
        if (List.of(HOME, "assets").contains(name.toLowerCase(Locale.ROOT))) {
            throw new ProblemException(
                    folder.startOf(name + extension), "the site needs the name '" + name + "' itself; rename the file");
        }
    }
}
