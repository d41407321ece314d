# make install, make uninstall   under PREFIX (/usr/local), inside DESTDIR if that is given
# make deb                       a Debian package, in the build folder
# make dist                      a source archive, likewise
# make reference                 writes docs/commands.md from the table of commands

PREFIX ?= /usr/local

.PHONY: install uninstall deb dist reference

install: $(BUILD)/muster
	@sh src/install/install.sh install '$(DESTDIR)$(PREFIX)' $<

uninstall:
	@sh src/install/install.sh uninstall '$(DESTDIR)$(PREFIX)'

deb: $(BUILD)/muster
	@$(PACKAGES_SH) check deb
	@sh src/install/deb.sh $< $(BUILD)

dist:
	@sh src/install/dist.sh $(BUILD)

reference: $(BUILD)/muster
	$< manual markdown > $(BUILD)/commands.md
	mv $(BUILD)/commands.md docs/commands.md
