package org.sampler.report.page;

import java.util.List;
import java.util.SortedMap;

/**
 * One rendered page.
 *
 * @param files the bytes of each file, by its path from the site's root
 * @param links what the page expects of other pages, for {@link Pages#brokenLinks}
 */
public record Page(Summary summary, SortedMap<String, byte[]> files, List<Link> links) {}
