#include "support/run.h"

#define HEADER "id,side,name,kind,men,place,formation,leader,rating\n"

TEST(a_formation_gets_its_leader_once)
{
    run_ok("new war.muster --campaign detroit-1812");
    write_file("new.csv", HEADER ",us,First Rifles,volunteer,300,Urbana,Rifles,Ann Lee,3\n"
                                 ",us,Second Rifles,volunteer,400,Urbana,Rifles,Ann Lee,3\n");
    run_ok("add regiments new.csv");
    const Sheet *leaders = run_csv("leaders --force Rifles");
    ck_assert_int_eq(csv_rows(leaders), 1);
    ck_assert_int_eq(csv_int(leaders, 0, "rating"), 3);
    ck_assert_int_eq(csv_sum(run_csv("regiments --force Rifles"), "men"), 700);
    ASSERT_CONTAINS(run_ok("--side us history"), "Added 2 units");
    ASSERT_LACKS(run_ok("--side british history"), "Added");
}

TEST(a_key_that_is_taken_refuses_the_whole_file)
{
    run_ok("new war.muster --campaign detroit-1812");
    const char *before = run_digest();
    write_file("new.csv",
               HEADER "fresh,us,A,militia,300,Urbana\nus-1st-ohio,us,B,militia,300,Urbana\n");
    ASSERT_CONTAINS(run_refused("add regiments new.csv"), "row 3, column id: there is already");
    write_file("new.csv", HEADER "fresh,us,A,militia,300,Urbana\nfresh,us,B,militia,300,Urbana\n");
    ASSERT_CONTAINS(run_refused("add regiments new.csv"), "row 2 has the same id");
    ck_assert_str_eq(run_digest(), before);
}
