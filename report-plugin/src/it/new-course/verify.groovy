assert new File(basedir, 'site/coin/index.html').text.contains('0.6673411')
for (page in ['index.html', 'coin/index.html']) {
    assert new File(basedir, "target/site/sampler/$page").text == new File(basedir, "site/$page").text
}
assert new File(basedir, 'target/site/project-reports.html').text.contains('sampler/index.html')
