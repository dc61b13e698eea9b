package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** The author's own images and downloads. Only kinds that a browser will not run are published. */
final class Attachments {
    private static final List<String> BINARY =
            List.of("png", "jpg", "jpeg", "gif", "webp", "avif", "pdf", "zip", "xlsx", "rds", "rdata", "mp4");
    private static final List<String> TEXT =
            List.of("svg", "csv", "tsv", "txt", "r", "py", "stan", "tex", "bib", "ipynb");
    private static final Pattern ACTIVE_ELEMENT = Pattern.compile("(?i)script|i?frame|embed|object|meta|base");
    private static final Pattern ODD_SEGMENT = Pattern.compile("(?:^|/)\\.(?!/)|(?<=.)/\\./|^/|//|\\\\");

    private Attachments() {}

    static byte[] read(Folder folder, String path, Position at) {
        if (ODD_SEGMENT.matcher(path).find()) {
            throw new ProblemException(
                    at,
                    "cannot publish '" + path + "'; give a plain path inside " + folder.shownAs()
                            + ", such as images/coin.png");
        }
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (BINARY.contains(extension)) {
            return folder.bytes(path, at);
        }
        if (!TEXT.contains(extension)) {
            throw new ProblemException(
                    at,
                    "broken link: '" + path + "' is neither a page nor a kind of file that is published ("
                            + String.join(", ", BINARY) + ", " + String.join(", ", TEXT) + ")");
        }
        // As text, so that git's line endings do not reach the site.
        String text = folder.text(path, at);
        if (extension.equals("svg") && !isInert(text)) {
            throw new ProblemException(
                    at, "'" + path + "' holds a script or is not well-formed SVG; save it as plain SVG or as PNG");
        }
        return text.getBytes(UTF_8);
    }

    /** An SVG runs its scripts when a reader opens it in a tab of its own. */
    private static boolean isInert(String svg) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(svg));
            while (xml.hasNext()) {
                int event = xml.next();
                if ((event == XMLStreamReader.START_ELEMENT && isActive(xml))
                        || (event == XMLStreamReader.PROCESSING_INSTRUCTION
                                && xml.getPITarget().equals("xml-stylesheet"))) {
                    return false;
                }
            }
            return !svg.contains("<!ATTLIST") && !svg.contains("<!ENTITY");
        } catch (XMLStreamException e) {
            return false;
        }
    }

    private static boolean isActive(XMLStreamReader element) {
        for (int i = 0; i < element.getAttributeCount(); i++) {
            String value = element.getAttributeValue(i).replaceAll("\\s", "").toLowerCase(Locale.ROOT);
            if (element.getAttributeLocalName(i).startsWith("on") || value.contains("javascript:")) {
                return true;
            }
        }
        return ACTIVE_ELEMENT.matcher(element.getLocalName()).matches();
    }
}
