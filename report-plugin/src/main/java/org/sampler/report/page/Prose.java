package org.sampler.report.page;

import java.util.Optional;
import org.sampler.syntax.Position;

/** The text of a template, with its file as shown in messages. */
record Prose(String file, String text) {
    static Optional<Prose> find(Folder folder, String name) {
        return folder.findText(name).map(text -> new Prose(folder.shown(name), text));
    }

    Position at(int offset) {
        int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        return new Position(file, line, offset - text.lastIndexOf('\n', offset - 1));
    }
}
