package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sampler.report.figure.Frame;
import org.sampler.report.figure.Image;
import org.sampler.report.figure.Picture;

/** A page's figures, numbered in the order in which they are placed. */
final class Gallery {
    private final Draft draft;
    private final Fragments fragments;
    private final Map<String, Picture> pictures = new LinkedHashMap<>();
    private final List<String> placed = new ArrayList<>();

    Gallery(Draft draft) {
        this.draft = draft;
        this.fragments = draft.fragments();
    }

    void add(Picture picture) {
        pictures.put(picture.name(), picture);
        picture.images().forEach(image -> draft.addFile(image.file(), image.svg(), draft.start()));
    }

    /** The figure, with its own caption unless one is given. */
    String place(String name, String caption) throws TemplateModelException {
        if (placed.contains(Arguments.among("figure", name, pictures.keySet()))) {
            throw new TemplateModelException(
                    "figure '" + name + "' is already on the page; point to it with [=ref(\"" + name + "\")]");
        }
        return place(Objects.requireNonNull(pictures.get(name)), caption);
    }

    /** Those of the figures so named that are not on the page yet. */
    String placeRest(Predicate<String> named) {
        return pictures.values().stream()
                .filter(picture -> named.test(picture.name()) && !placed.contains(picture.name()))
                .map(picture -> place(picture, ""))
                .collect(Collectors.joining());
    }

    /** A link that reads "Figure 3". The figure may come later. */
    String reference(String name) throws TemplateModelException {
        String url = "#" + Escapes.url(anchor(Arguments.among("figure", name, pictures.keySet())));
        return fragments.later(() -> {
            String text = "Figure\u00A0" + (placed.indexOf(name) + 1);
            return new Fragments.Fragment(
                    text, "[" + text + "](" + url + ")", "<a href=\"" + url + "\">" + text + "</a>");
        });
    }

    private String place(Picture picture, String caption) {
        placed.add(picture.name());
        boolean slider = picture.frames().size() > 1;
        String markdown = picture.stills().stream().map(Gallery::markdown).collect(Collectors.joining("\n\n"));
        String html = picture.frames().stream()
                .map(slider ? Gallery::frame : Gallery::panels)
                .collect(Collectors.joining("\n"));
        String text = "**Figure " + placed.size() + ".** "
                + (caption.isEmpty() ? fragments.label(picture.caption()) : caption);
        return draft.anchored(
                "figure",
                anchor(picture.name()),
                slider ? "class=\"slider\"" : "",
                fragments.block(markdown, html) + fragments.within("figcaption", "", text));
    }

    private static String anchor(String name) {
        return "figure-" + name;
    }

    private static String markdown(Frame frame) {
        String label = frame.label().isEmpty() ? "" : "*" + Escapes.markdown(frame.label()) + "*\n\n";
        return label
                + frame.panels().stream()
                        .map(image -> "![" + Escapes.markdown(image.alt().replaceAll("\\s+", " ")) + "]("
                                + Escapes.url(image.file()) + ")")
                        .collect(Collectors.joining(" "));
    }

    private static String frame(Frame frame) {
        return "<div class=\"frame" + (frame.still() ? " still" : "") + "\"><p class=\"label\">"
                + Escapes.html(frame.label()) + "</p>" + panels(frame) + "</div>";
    }

    private static String panels(Frame frame) {
        return frame.panels().stream()
                .map(Gallery::image)
                .collect(Collectors.joining("", "<div class=\"panels\">", "</div>"));
    }

    private static String image(Image image) {
        return "<img src=\"" + Escapes.url(image.file()) + "\" width=\"" + image.width() + "\" height=\""
                + image.height() + "\" alt=\"" + Escapes.html(image.alt()) + "\">";
    }
}
