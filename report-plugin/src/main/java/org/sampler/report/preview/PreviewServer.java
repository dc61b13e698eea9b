package org.sampler.report.preview;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_MOVED_TEMP;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_NOT_MODIFIED;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.sampler.report.experiment.FileNames;

/** Serves one folder to this machine alone, with live reload and the current problems added to each page. */
final class PreviewServer implements AutoCloseable {
    /** A foreign page can point its own host name at this machine, but cannot change the Host header it sends. */
    private static final Pattern LOCAL_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private static final String HTML = "text/html; charset=utf-8";
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final Map<String, String> TYPES = Map.of(
            "html", HTML,
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml",
            "woff2", "font/woff2",
            "md", TEXT,
            "R", TEXT);
    private static final String NOT_FOUND =
            "<!doctype html><title>No such page</title><p>No such page yet. <a href=\"/\">Go to the index.</a></p>";

    private final Path root;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final LiveReload reload = new LiveReload();

    /** Port 0 means any free one. */
    PreviewServer(Path root, int port) throws IOException {
        this.root = root;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    URI address() {
        return URI.create("http://localhost:" + server.getAddress().getPort() + "/");
    }

    /** Reloads every open page, which then shows these problems. */
    void publish(List<String> problems) {
        reload.publish(problems);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        String host = exchange.getRequestHeaders().getFirst("Host");
        String path = exchange.getRequestURI().getPath();
        if (host == null || !LOCAL_HOST.matcher(host).matches()) {
            send(exchange, HTTP_FORBIDDEN, TEXT, "The preview answers only to localhost.".getBytes(UTF_8));
        } else if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            send(exchange, HTTP_BAD_METHOD, TEXT, new byte[0]);
        } else if (path.equals(LiveReload.EVENTS)) {
            reload.subscribe(exchange);
        } else if (path.equals(LiveReload.SCRIPT)) {
            send(exchange, HTTP_OK, typeOf(path), LiveReload.script());
        } else {
            serve(exchange, path.endsWith("/") ? path + "index.html" : path);
        }
    }

    private void serve(HttpExchange exchange, String path) throws IOException {
        // Taken before the file is read, so that a page caught in a rebuild reloads once more.
        String addition = reload.markup();
        Path file = find(path).orElse(null);
        if (file == null) {
            send(exchange, HTTP_NOT_FOUND, HTML, (NOT_FOUND + addition).getBytes(UTF_8));
        } else if (Files.isDirectory(file)) {
            exchange.getResponseHeaders()
                    .set("Location", exchange.getRequestURI().getRawPath() + "/");
            send(exchange, HTTP_MOVED_TEMP, TEXT, new byte[0]);
        } else if (typeOf(path).equals(HTML)) {
            String page = new String(Files.readAllBytes(file), UTF_8);
            int end = page.contains("</body>") ? page.lastIndexOf("</body>") : page.length();
            send(exchange, HTTP_OK, HTML, (page.substring(0, end) + addition + page.substring(end)).getBytes(UTF_8));
        } else {
            String tag = "\"" + Files.size(file) + "-" + Files.getLastModifiedTime(file) + "\"";
            boolean cached = tag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
            exchange.getResponseHeaders().set("ETag", tag);
            send(
                    exchange,
                    cached ? HTTP_NOT_MODIFIED : HTTP_OK,
                    typeOf(path),
                    cached ? new byte[0] : Files.readAllBytes(file));
        }
    }

    /** The file, unless it is hidden or, after following links, outside the site. */
    private Optional<Path> find(String path) {
        if (path.contains("/.") || path.contains("\\")) {
            return Optional.empty();
        }
        try {
            Path site = root.toRealPath();
            return Optional.of(FileNames.resolve(site, path.substring(1)).toRealPath())
                    .filter(file -> file.startsWith(site));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }

    private static String typeOf(String path) {
        String type = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
        return type != null
                ? type
                : Objects.requireNonNullElse(URLConnection.guessContentTypeFromName(path), "application/octet-stream");
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            // On a reused connection the body would wait 40 ms for the headers to be acknowledged.
            exchange.getResponseHeaders().set("Connection", "close");
            boolean hasBody = body.length > 0 && !exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(status, hasBody ? body.length : -1);
            if (hasBody) {
                exchange.getResponseBody().write(body);
            }
        }
    }
}
