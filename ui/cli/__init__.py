"""The command line.

Help imports every module here, so at the top they import nothing that is slow. `import aura` is
quick, since it leaves each name until it is used. A command imports the rest when it runs.
"""
