package org.sampler.report.check;

import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.sampler.syntax.Problem;

/** An experiment's checks as JUnit XML, which CI servers show. */
public final class JUnitReport {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JUnitReport() {}

    private record Case(String name, Optional<String> message) {}

    public static String of(Outcome outcome) {
        List<Case> cases = outcome.checks().stream()
                .map(result ->
                        new Case(result.check().name(), outcome.mismatch(result).map(Problem::render)))
                .toList();
        return suite(outcome.run().experiment().name(), cases, "failure");
    }

    /** For an experiment that could not run. */
    public static String of(String name, List<Problem> problems) {
        String message = problems.stream().map(Problem::render).collect(Collectors.joining("\n"));
        return suite(name, List.of(new Case("run", Optional.of(message))), "error");
    }

    private static String suite(String name, List<Case> cases, String fault) {
        String faults = Long.toString(
                cases.stream().filter(each -> each.message().isPresent()).count());
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", legal(name));
            xml.writeAttribute("tests", Integer.toString(cases.size()));
            xml.writeAttribute("failures", fault.equals("failure") ? faults : "0");
            xml.writeAttribute("errors", fault.equals("error") ? faults : "0");
            for (Case each : cases) {
                write(each, name, fault, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void write(Case each, String suite, String fault, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(suite));
        xml.writeAttribute("name", legal(each.name()));
        if (each.message().isPresent()) {
            String message = legal(each.message().get());
            xml.writeStartElement(fault);
            xml.writeAttribute("message", message.replaceAll("\\n *", " "));
            xml.writeCharacters(message);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("?");
    }
}
