# make         builds build/muster, and names any missing package
# make demo    installs missing packages, builds, and plays part of a war
# make test    installs missing packages, and runs the Check suites under ASan and UBSan
#              (ONLY=engine/season runs the suites whose path starts so)

# Optimising the program as a whole saves a tenth of a war's work, where the tools can do it.
WHOLE    := -flto=auto -fno-plt
WHOLE    := $(shell echo 'int main(void) { return 0; }' | \
                $(CC) -Werror $(WHOLE) -x c -o /dev/null - 2>/dev/null && echo $(WHOLE))

BUILD    ?= build
CFLAGS   ?= -O3 -g $(WHOLE)
WERROR   ?=
JOBS     ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Those that are not linked are opened when they are wanted: see include/base/library.h.
LINKED   := sqlite3 libxml-2.0 libsodium libutf8proc jansson zlib
PACKAGES := $(LINKED) libmicrohttpd gmime-3.0 glib-2.0 libqrencode libcurl
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wwrite-strings -Wformat=2 -Wvla -Wno-missing-field-initializers $(WERROR)
HEADERS  := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES) 2>/dev/null))
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -pthread -Iinclude $(HEADERS)
LIBS     := $(shell pkg-config --libs $(LINKED) 2>/dev/null) -lcsv -ldl -lm -pthread
FORTIFY  := $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),$(if $(findstring FORTIFY,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDEN   := -fstack-protector-strong -fPIE $(FORTIFY)
ifeq ($(shell uname),Darwin)
LANGUAGE += -D_DARWIN_C_SOURCE
LIBS     += -liconv
else
HARDEN_LINK := -pie -Wl,-z,relro,-z,now
endif
SANITIZE := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DMUSTER_SANITIZED

SOURCES  := $(sort $(shell find src -name '*.c'))
LIBRARY  := $(filter-out src/cli/main.c,$(SOURCES))
TESTS    := $(sort $(shell find tests -name '*_test.c') $(wildcard tests/support/*.c))
ASSETS   := $(sort $(shell find schema tables campaigns -type f) \
                   $(shell find src -path '*/assets/*' -type f))

# Whatever a step's outcome may depend on. Its checksum is the version of the rules.
RULES    := $(sort $(shell find include src tables -type f ! -path '*/assets/*' ! -name '*.sh' \
                       ! -path '*/web/*' ! -path '*/post/*' ! -path '*/cli/*' ! -path 'src/install/*'))

GENERATED       := $(BUILD)/assets.o $(BUILD)/rules_version.o
RELEASE_OBJECTS := $(LIBRARY:%.c=$(BUILD)/release/%.o) $(GENERATED)
CHECKED_OBJECTS := $(LIBRARY:%.c=$(BUILD)/checked/%.o) $(GENERATED)
TEST_OBJECTS    := $(TESTS:%.c=$(BUILD)/checked/%.o)

# Packages may arrive while make runs, so what follows an install is a fresh make.
AGAIN = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))
PACKAGES_SH = CC='$(CC)' CPPFLAGS='$(CPPFLAGS) $(CFLAGS)' sh src/packages.sh

.PHONY: all demo test clean print-flags packages-present always
.DELETE_ON_ERROR:

all: $(BUILD)/muster

demo:
	@$(PACKAGES_SH) install build
	+@$(AGAIN) all
	@sh src/demo.sh $(BUILD)/muster $(BUILD)/demo

test:
	@$(PACKAGES_SH) install build test
	+@$(AGAIN) $(BUILD)/muster-tests
	@$(BUILD)/muster-tests $(ONLY)

clean:
	rm -rf $(BUILD)

print-flags:
	@echo $(LANGUAGE) $(WARNINGS)

packages-present:
	@$(PACKAGES_SH) check build

$(BUILD)/muster: $(BUILD)/release/src/cli/main.o $(RELEASE_OBJECTS)
	@echo "  link     $@"
	@$(CC) $(CFLAGS) $(HARDEN_LINK) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/muster-tests: $(TEST_OBJECTS) $(CHECKED_OBJECTS)
	@echo "  link     $@"
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell pkg-config --libs check)

$(BUILD)/release/%.o: %.c | packages-present
	@echo "  compile  $<"
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) $(HARDEN) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/checked/%.o: %.c | packages-present
	@echo "  compile  $< (sanitized)"
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -Itests $(WARNINGS) $(CPPFLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<

# The list changes only when an asset comes or goes.
$(BUILD)/assets.list: always
	@mkdir -p $(@D)
	@echo $(ASSETS) | cmp -s - $@ || echo $(ASSETS) > $@

$(BUILD)/assets.c: src/embed.sh $(ASSETS) $(BUILD)/assets.list
	@sh src/embed.sh $(ASSETS) > $@

$(BUILD)/rules_version.c: $(RULES)
	@mkdir -p $(@D)
	@cat $(RULES) | cksum | awk '{ printf "const char rules_version[] = \"%s\";\n", $$1 }' > $@

$(GENERATED): %.o: %.c include/base/assets.h | packages-present
	@$(CC) $(LANGUAGE) $(HARDEN) $(CFLAGS) -c -o $@ $<

-include $(SOURCES:%.c=$(BUILD)/release/%.d) $(LIBRARY:%.c=$(BUILD)/checked/%.d)
-include $(TEST_OBJECTS:.o=.d)

# Each further job keeps its targets beside its own files.
-include $(wildcard tests/*/targets.mk src/*/targets.mk)
