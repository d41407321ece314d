# make install, make uninstall   under PREFIX (/usr/local), inside DESTDIR if that is given
# make deb                       a Debian package, in the build folder
# make dist                      a source archive, likewise
# make reference                 writes docs/commands.md from the table of commands

PREFIX ?= /usr/local

# Some shells leave the ~ of PREFIX=~/.local as it is.
at_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(shell printf %s '$1' | cut -c 2-),$1)
INSTALL_ROOT = $(call at_home,$(DESTDIR))$(call at_home,$(PREFIX))

.PHONY: install uninstall deb dist reference

install: $(BUILD)/muster
	@sh src/install/install.sh install '$(INSTALL_ROOT)' $<

uninstall:
	@sh src/install/install.sh uninstall '$(INSTALL_ROOT)'

deb: $(BUILD)/muster
	@$(PACKAGES_SH) check deb
	@sh src/install/deb.sh $< $(BUILD)

dist:
	@sh src/install/dist.sh $(BUILD)

reference: $(BUILD)/muster
	$< manual markdown > $(BUILD)/commands.md
	mv $(BUILD)/commands.md docs/commands.md
