# make fuzz    runs each libFuzzer target for FUZZ_SECONDS (FUZZ=orders runs only that one)

FUZZ         ?= sheet orders results opening file
FUZZ_SECONDS ?= 180
FUZZ_CC      ?= clang
FUZZ_FLAGS   := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DMUSTER_SANITIZED
FUZZ_OBJECTS := $(patsubst %.c,$(BUILD)/fuzz/%.o,$(LIBRARY) tests/fuzz/fuzz.c)
FUZZERS      := $(FUZZ:%=$(BUILD)/fuzz/%)

.PHONY: fuzz fuzzers

fuzz:
	@$(PACKAGES_SH) install build fuzz
	@$(AGAIN) all fuzzers
	@sh tests/fuzz/run.sh $(BUILD)/muster $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ)

fuzzers: $(FUZZERS)

$(FUZZERS): $(BUILD)/fuzz/%: $(BUILD)/fuzz/tests/fuzz/%_fuzz.o $(FUZZ_OBJECTS) $(GENERATED)
	@echo "  link     $@"
	@$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(BUILD)/fuzz/%.o: %.c | packages-present
	@echo "  compile  $< (for fuzzing)"
	@mkdir -p $(@D)
	@$(FUZZ_CC) $(LANGUAGE) -Itests $(WARNINGS) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link \
	    -MMD -MP -c -o $@ $<

-include $(FUZZ_OBJECTS:.o=.d) $(wildcard $(BUILD)/fuzz/tests/fuzz/*_fuzz.d)
