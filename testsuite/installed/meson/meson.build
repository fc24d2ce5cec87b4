project('factorial', 'c')

executable('factorial', 'factorial.c', dependencies: dependency('cbc'))
