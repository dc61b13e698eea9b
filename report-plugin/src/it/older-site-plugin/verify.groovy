// A report that does not fit the site plugin is only a warning, so look for the page itself.
assert new File(basedir, 'target/site/sampler/uniforms/index.html').text.contains('0.2861395')
assert new File(basedir, 'target/site/sampler/index.html').text.contains('Three uniforms')
assert new File(basedir, 'target/site/project-reports.html').text.contains('sampler/index.html')
