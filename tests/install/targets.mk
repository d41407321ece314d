# make bare-root    as root: proves the README's commands and the package under debootstrap

.PHONY: bare-root

bare-root:
	@mkdir -p $(BUILD)
	@rm -rf $(BUILD)/bare-root
	@env -u MAKEFLAGS -u MAKELEVEL -u CC sh tests/install/bare_root.sh $(BUILD)/bare-root
