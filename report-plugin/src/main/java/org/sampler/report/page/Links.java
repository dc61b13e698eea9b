package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** Turns the links of prose, which start from the experiments folder, into links within the site. */
final class Links {
    record Target(String markdown, String html) {}

    private static final Pattern EXTERNAL = Pattern.compile("(?i)(?:https?:|ftp:)?//|mailto:|tel:");
    private static final Pattern SCHEME = Pattern.compile("[^/#.]*:");
    private static final Pattern PAGE =
            Pattern.compile("(?:\\.\\.?/)?([^/]+?)(?:\\.md|\\.html|\\.properties|/(?:index\\.(?:md|html))?)?");

    private final Outline outline;
    private final Draft draft;
    private final List<Link> toAnchors = new ArrayList<>();

    Links(Outline outline, Draft draft) {
        this.outline = outline;
        this.draft = draft;
    }

    /** The way from this page to another. */
    Target to(String page) {
        String folder = draft.root() + (page.equals(Outline.HOME) ? "" : Escapes.url(page) + "/");
        return new Target(folder + "index.md", folder + "index.html");
    }

    List<Link> toAnchors() {
        return toAnchors;
    }

    /** Where a written link leads. A broken one is recorded as a problem, so that all are reported together. */
    Target resolve(String url, boolean image) {
        if (image) {
            requireLocal(url);
        }
        if (isExternal(url)) {
            return same(url.replace(" ", "%20").replace("<", "%3C").replace("\"", "%22"));
        }
        try {
            return local(url, draft.locate(url));
        } catch (ProblemException broken) {
            broken.problems().forEach(draft::report);
            return same("");
        }
    }

    void requireLocal(String image) {
        if (isExternal(image)) {
            draft.report(
                    draft.locate(image),
                    "the image " + image + " is on another site, and pages must work with no network; copy it into "
                            + outline.folder().shownAs());
        }
    }

    static boolean isExternal(String url) {
        return EXTERNAL.matcher(url).lookingAt();
    }

    private Target local(String url, Position at) {
        if (url.isEmpty() || SCHEME.matcher(url).lookingAt()) {
            throw new ProblemException(
                    at, "cannot link to '" + url + "'; link to a page, a file, or an http, https or mailto address");
        }
        int hash = url.contains("#") ? url.indexOf('#') : url.length();
        String path = decode(url.substring(0, hash));
        String anchor = decode(url.substring(Math.min(hash + 1, url.length())));
        String suffix = anchor.isEmpty() ? "" : "#" + Escapes.url(anchor);
        Matcher named = PAGE.matcher(path);
        String page = path.isEmpty() ? draft.name() : named.matches() ? named.group(1) : "";
        if (outline.has(page) || page.equals(Outline.HOME)) {
            if (!anchor.isEmpty()) {
                toAnchors.add(new Link(at, page, anchor));
            }
            Target target = to(page);
            return path.isEmpty()
                    ? same("#" + Escapes.url(anchor))
                    : new Target(target.markdown + suffix, target.html + suffix);
        }
        if (draft.hasFile(path)) {
            return same(Escapes.url(path));
        }
        if (!page.isEmpty() && !page.contains(".")) {
            String suggestion = Suggestions.didYouMean(page, outline.order());
            throw new ProblemException(
                    at,
                    "broken link: there is no page '" + page + "'"
                            + (suggestion.isEmpty() ? "; link to a page by its file, as [text](name.md)" : suggestion));
        }
        String copy = "files/" + path.replaceFirst("^\\./", "");
        draft.addFile(copy, Attachments.read(outline.folder(), path, at), at);
        return same(Escapes.url(copy) + (anchor.isEmpty() ? "" : suffix.replace("%3D", "=")));
    }

    private static Target same(String url) {
        return new Target(url, url);
    }

    private static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
