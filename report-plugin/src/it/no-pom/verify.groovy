def log = new File(basedir, 'build.log').text
assert log.contains('public/uniforms/index.html is missing')
assert log =~ /run: mvn org.sampler:sampler-maven-plugin:\S+:report -Dsampler.site=public/
assert log.contains('uniforms  reproduced')
assert log.contains('public: 0 files out of date')
assert log.contains('sampler:find-seed')
assert new File(basedir, 'public/uniforms/index.html').text.contains('0.2861395')
assert new File(basedir, 'target/sampler-reports/TEST-uniforms.xml').isFile()
