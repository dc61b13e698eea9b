package org.sampler.report.preview;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import freemarker.template.utility.StringUtil;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Tells open pages, by server-sent events, which build is current. A page from any other build reloads itself. */
final class LiveReload {
    static final String SCRIPT = "/.sampler/reload.js";
    static final String EVENTS = "/.sampler/events";

    private final List<HttpExchange> pages = new ArrayList<>();
    /** Starts anywhere, so that pages left open from an earlier preview reload too. */
    private long build = ThreadLocalRandom.current().nextLong();

    private List<String> problems = List.of();

    static byte[] script() throws IOException {
        try (InputStream script = Objects.requireNonNull(LiveReload.class.getResourceAsStream("reload.js"))) {
            return script.readAllBytes();
        }
    }

    /** What to add to the end of a page. */
    synchronized String markup() {
        String banner = problems.isEmpty()
                ? ""
                : "<pre id=\"sampler-problems\" role=\"alert\">" + StringUtil.XHTMLEnc(String.join("\n", problems))
                        + "</pre>";
        return banner + "<script src=\"" + SCRIPT + "\" data-events=\"" + EVENTS + "\" data-build=\"" + build
                + "\"></script>";
    }

    synchronized void subscribe(HttpExchange page) throws IOException {
        page.getResponseHeaders().set("Content-Type", "text/event-stream");
        page.sendResponseHeaders(HTTP_OK, 0);
        if (tell(page)) {
            pages.add(page);
        }
    }

    synchronized void publish(List<String> current) {
        problems = List.copyOf(current);
        build++;
        pages.removeIf(page -> !tell(page));
    }

    /** Returns whether the page is still listening. */
    private boolean tell(HttpExchange page) {
        try {
            page.getResponseBody().write(("retry: 500\ndata: " + build + "\n\n").getBytes(UTF_8));
            page.getResponseBody().flush();
            return true;
        } catch (IOException gone) {
            page.close();
            return false;
        }
    }
}
