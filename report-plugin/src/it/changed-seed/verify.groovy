def log = new File(basedir, 'build.log').text
assert log.contains('uniforms  MISMATCH')
assert log.contains('seed = 42')
assert !new File(basedir, 'site').exists()
