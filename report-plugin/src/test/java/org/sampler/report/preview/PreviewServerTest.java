package org.sampler.report.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PreviewServerTest {
    @TempDir
    Path home;

    private PreviewServer server;

    @BeforeEach
    void serve() throws IOException {
        Path page = Files.createDirectories(home.resolve("site/a page"));
        Files.writeString(page.resolve("index.html"), "<body>Hello</body>");
        Files.writeString(home.resolve("site/.hidden"), "private");
        Files.writeString(home.resolve("outside.txt"), "private");
        server = new PreviewServer(home.resolve("site"), 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void pagesGetTheReloadScriptAndTheProblemsAsText() throws IOException {
        server.publish(List.of("a.md:1:1: <b> is wrong"));
        assertThat(get("/a%20page/", "localhost"))
                .startsWith("HTTP/1.1 200")
                .contains("Hello<pre", "&lt;b&gt; is wrong", LiveReload.SCRIPT)
                .endsWith("</body>");
        assertThat(get("/a%20page", "localhost")).contains("Location: /a%20page/");
        assertThat(get("/unbuilt/", "localhost")).startsWith("HTTP/1.1 404").contains("is wrong", LiveReload.SCRIPT);
    }

    @Test
    void otherHostNamesAreRefused() throws IOException {
        assertThat(get("/a%20page/", "localhost.invalid"))
                .startsWith("HTTP/1.1 403")
                .doesNotContain("Hello");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingButTheSiteIsServed() throws IOException {
        Path outside = home.resolve("outside.txt");
        Files.createSymbolicLink(home.resolve("site/link.txt"), outside);
        for (String path :
                List.of("/../outside.txt", "/%2e%2e/outside.txt", "/%2f" + outside, "/link.txt", "/.hidden")) {
            assertThat(get(path, "localhost")).startsWith("HTTP/1.1 404").doesNotContain("private");
        }
    }

    private String get(String path, String host) throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
