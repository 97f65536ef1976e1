project(
  'pencilmark',
  'c',
  version: '0.1.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-D_DEFAULT_SOURCE',
  # No fused multiply-add unless asked for, so every processor computes the same bytes.
  '-ffp-contract=off',
  '-fvisibility=hidden',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  # The solver counts bits all the time, and every x86-64 since 2008 has the instruction.
  host_machine.cpu_family() == 'x86_64' ? ['-mpopcnt'] : [],
  language: 'c',
)

public_include = include_directories('include')
private_include = include_directories('src')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')
json_dep = dependency('json-c')

python = find_program('python3')
embed = generator(
  python,
  output: '@PLAINNAME@.c',
  arguments: [meson.project_source_root() / 'src/base/embed.py', '@INPUT@', '@OUTPUT@', '@EXTRA_ARGS@'],
)

subdir('fonts')
subdir('src')
if get_option('tests').require(not meson.is_subproject()).allowed()
  subdir('tests')
endif
