package org.sampler.report.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.report.site.Difference.Kind;

class SiteTest {
    @TempDir
    Path home;

    private final List<String> warnings = new ArrayList<>();
    private Path root;
    private Site site;

    @BeforeEach
    void open() {
        root = home.resolve("site");
        site = new Site(root, "site");
    }

    @Test
    void theLedgerKeepsItsFormat() throws IOException {
        write("a", "a/index.md", "abc");
        assertThat(root.resolve("a/index.sampler")).hasContent("""
                # The files that Sampler wrote here and may replace. Commit this. Format 1
                ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a/index.md
                """);
    }

    @Test
    void unchangedFilesAreNotRewritten() throws IOException {
        write("a", "a/same", "1", "a/other", "1");
        Files.setLastModifiedTime(root.resolve("a/same"), FileTime.fromMillis(0));
        assertThat(write("a", "a/same", "1", "a/other", "2")).isEqualTo(1);
        assertThat(Files.getLastModifiedTime(root.resolve("a/same")).toMillis()).isZero();
        assertThat(root.resolve("a/other")).hasContent("2");
    }

    @Test
    void removingAPageKeepsTheUsersFilesInIt() throws IOException {
        write("a", "a/index.md", "1", "a/deep/figure.svg", "2");
        write("b", "b/index.md", "1");
        Files.writeString(root.resolve("a/notes.txt"), "mine");
        write("a");
        write("b");
        assertThat(listing()).containsExactly("a", "a/notes.txt");
        assertThat(site.folders()).isEmpty();
    }

    @Test
    void someoneElsesFileIsNeverOverwritten() throws IOException {
        Files.createDirectories(root);
        Files.writeString(root.resolve("index.html"), "mine");
        assertThatThrownBy(() -> write(Site.ROOT, "index.html", "ours", "index.md", "ours"))
                .hasMessageContainingAll("site/index.html", "-Dsampler.site=");
        assertThatThrownBy(() -> site.requireFree(List.of("index.html"))).isInstanceOf(SiteException.class);
        assertThat(listing()).containsExactly("index.html");
        assertThat(root.resolve("index.html")).hasContent("mine");
    }

    @Test
    void editsToGeneratedFilesAreKept() throws IOException {
        write("a", "a/index.md", "1");
        Files.writeString(root.resolve("a/index.md"), "first edit");
        write("a", "a/index.md", "1");
        assertThat(root.resolve("a/index.md")).hasContent("1");
        Files.writeString(root.resolve("a/index.md"), "second edit");
        write("a");
        assertThat(listing()).containsExactly("a", "a/index.md.edited", "a/index.md.edited-2");
        assertThat(root.resolve("a/index.md.edited")).hasContent("first edit");
        assertThat(root.resolve("a/index.md.edited-2")).hasContent("second edit");
        assertThat(warnings).hasSize(2);
    }

    @Test
    void aCheckoutWithWindowsLineEndingsIsNeitherStaleNorEdited() throws IOException {
        write("a", "a/index.md", "one\ntwo\n");
        for (String name : List.of("a/index.md", "a/index.sampler")) {
            Files.writeString(
                    root.resolve(name), Files.readString(root.resolve(name)).replace("\n", "\r\n"));
        }
        assertThat(site.compare("a", files("a/index.md", "one\ntwo\n")).differences())
                .isEmpty();
        write("a", "a/index.md", "three\n");
        assertThat(warnings).isEmpty();
    }

    @Test
    void differencesAreNamedWithoutChangingAnything() throws IOException {
        write("a", "a/index.md", "same\n" + "x".repeat(500) + "0.51\n", "a/old.svg", "");
        List<Difference> found = site.compare(
                        "a", files("a/index.md", "same\n" + "x".repeat(500) + "0.52\n", "a/new.svg", ""))
                .differences();
        assertThat(found).extracting(Difference::kind).containsExactly(Kind.STALE, Kind.MISSING, Kind.LEFT_OVER);
        assertThat(found.get(0).diff())
                .containsExactly("@@ line 2", "- ..." + "x".repeat(106) + "0.51", "+ ..." + "x".repeat(106) + "0.52");
        assertThat(listing()).containsExactly("a", "a/index.md", "a/index.sampler", "a/old.svg");
    }

    @Test
    void aRunThatStoppedMidwayIsMendedByTheNext() throws IOException {
        write("a", "a/1", "old", "a/3", "old");
        Update doomed = site.compare("a", files("a/1", "new", "a/2", "new", "a/2b/x", "new", "a/3", "new"));
        Files.writeString(root.resolve("a/2b"), "stops the run here");
        assertThatThrownBy(() -> doomed.apply(warnings::add)).isInstanceOf(IOException.class);
        Files.move(root.resolve("a/2b"), root.resolve("a/.sampler-1f.tmp"));

        site.removeDrafts();
        write("a", "a/1", "newer", "a/3", "newer");
        assertThat(listing()).containsExactly("a", "a/1", "a/3", "a/index.sampler");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLedgerClaimsNothingOutsideItsFolder() throws IOException {
        write("a", "a/index.md", "x");
        Path outside = Files.writeString(home.resolve("outside"), "x");
        Files.writeString(root.resolve("mine"), "x");
        var ledger = new StringBuilder(Files.readString(root.resolve("a/index.sampler")));
        for (String path : List.of("../outside", "a/../../outside", "a/..\\..\\outside", "mine", outside.toString())) {
            ledger.append(Contents.fingerprint("x".getBytes(UTF_8)) + "  " + path + "\n");
        }
        Files.writeString(root.resolve("a/index.sampler"), ledger);
        write("a");
        assertThat(outside).exists();
        assertThat(listing()).containsExactly("mine");
        assertThatThrownBy(() -> write("a", "a/../../outside", "y")).isInstanceOf(SiteException.class);
    }

    @Test
    void aPageFolderThatTheUserCopiedIsTheirs() throws IOException {
        write("a", "a/index.md", "x");
        Files.move(root.resolve("a"), root.resolve("last-year"));
        assertThat(site.folders()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreNotFollowed() throws IOException {
        write("a", "a/deep/x", "x");
        Path outside = Files.move(root.resolve("a/deep"), home.resolve("outside"));
        Files.createSymbolicLink(root.resolve("a/deep"), outside);
        Files.createSymbolicLink(root.resolve("b"), outside);
        assertThatThrownBy(() -> write("a", "a/deep/x", "y")).hasMessageContaining("site/a/deep: this is a link");
        assertThatThrownBy(() -> write("b", "b/x", "y")).hasMessageContaining("site/b: this is a link");
        write("a");
        assertThat(outside.resolve("x")).hasContent("x");
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        write("a", "a/index.md", "x");
        Path ledger = root.resolve("a/index.sampler");
        Files.writeString(ledger, Files.readString(ledger).replace("Format 1", "Format 2"));
        assertThatThrownBy(() -> write("a")).hasMessageContaining("upgrade the plugin");
    }

    private int write(String folder, String... pathsAndTexts) throws IOException {
        return site.compare(folder, files(pathsAndTexts)).apply(warnings::add);
    }

    private static Map<String, byte[]> files(String... pathsAndTexts) {
        var files = new TreeMap<String, byte[]>();
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
        }
        return files;
    }

    private List<String> listing() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.skip(1)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
