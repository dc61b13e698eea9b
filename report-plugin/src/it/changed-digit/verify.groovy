def log = new File(basedir, 'build.log').text
assert log.contains('Skipped, as sampler.skip is set')
assert log.contains('experiments/uniforms.properties:5:')
assert log.contains('0.2861396') && log.contains('0.2861395')
assert !log.contains('\tat org.')
assert new File(basedir, 'site/uniforms/index.md').text.contains('0.2861396')
assert new File(basedir, 'target/sampler-reports/TEST-uniforms.xml').text.contains('<failure')
