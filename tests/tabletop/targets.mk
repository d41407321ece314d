# make quick-history   fights real battles by the quick model
# make rules-cost      shows what the same battles cost under each rule set

.PHONY: quick-history rules-cost

quick-history: all
	@sh tests/rules/history.sh $(BUILD)/muster

rules-cost: all
	@sh tests/tabletop/cost.sh $(BUILD)/muster
