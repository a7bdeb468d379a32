<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%Ln deadline(s) missed, by %1.</source>
        <translation>
            <numerusform>%Ln deadline missed, by %1.</numerusform>
            <numerusform>%Ln deadlines missed, by %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GroupWords</name>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln thread</numerusform>
            <numerusform>%Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln process</numerusform>
            <numerusform>%Ln processes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln ISR</numerusform>
            <numerusform>%Ln ISRs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MissTeller</name>
    <message numerus="yes">
        <source>%Ln late job(s) of %1: %2</source>
        <translation>
            <numerusform>%Ln late job of %1: %2</numerusform>
            <numerusform>%Ln late jobs of %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1 over budget: %2</source>
        <translation>
            <numerusform>%Ln job of %1 over budget: %2</numerusform>
            <numerusform>%Ln jobs of %1 over budget: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s) of %1: %2</source>
        <translation>
            <numerusform>%Ln outlier of %1: %2</numerusform>
            <numerusform>%Ln outliers of %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late job(s)</source>
        <translation>
            <numerusform>%Ln late job</numerusform>
            <numerusform>%Ln late jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) over budget</source>
        <translation>
            <numerusform>%Ln job over budget</numerusform>
            <numerusform>%Ln jobs over budget</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s)</source>
        <translation>
            <numerusform>%Ln outlier</numerusform>
            <numerusform>%Ln outliers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln cause(s).</source>
        <translation>
            <numerusform>%1, with %Ln cause.</numerusform>
            <numerusform>%1, with %Ln causes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln ISR</numerusform>
            <numerusform>%Ln ISRs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln counter(s)</source>
        <translation>
            <numerusform>%Ln counter</numerusform>
            <numerusform>%Ln counters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln channel</numerusform>
            <numerusform>%Ln channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran for %1 in %Ln slice(s), which is %2 of one core.</source>
        <translation>
            <numerusform>It ran for %1 in %Ln slice, which is %2 of one core.</numerusform>
            <numerusform>It ran for %1 in %Ln slices, which is %2 of one core.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved to another core %Ln time(s).</source>
        <translation>
            <numerusform>It moved to another core %Ln time.</numerusform>
            <numerusform>It moved to another core %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message numerus="yes">
        <source>%Ln lane(s) did not fit. Give a taller --size.</source>
        <translation>
            <numerusform>%Ln lane did not fit. Give a taller --size.</numerusform>
            <numerusform>%Ln lanes did not fit. Give a taller --size.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryLists</name>
    <message numerus="yes">
        <source>the busiest of %Ln core(s)</source>
        <translation>
            <numerusform>the busiest of %Ln core</numerusform>
            <numerusform>the busiest of %Ln cores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message numerus="yes">
        <source>No job is on time, so the typical one, at %1, is the median of %Ln late one(s).</source>
        <translation>
            <numerusform>No job is on time, so the typical one, at %1, is the median of %Ln late job.</numerusform>
            <numerusform>No job is on time, so the typical one, at %1, is the median of %Ln late ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln on-time job(s).</source>
        <translation>
            <numerusform>The typical job, at %1, is the median of %Ln on-time job.</numerusform>
            <numerusform>The typical job, at %1, is the median of %Ln on-time jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln job(s).</source>
        <translation>
            <numerusform>The typical job, at %1, is the median of %Ln job.</numerusform>
            <numerusform>The typical job, at %1, is the median of %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln incomplete job(s) left out.</source>
        <translation>
            <numerusform>%Ln incomplete job left out.</numerusform>
            <numerusform>%Ln incomplete jobs left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The task skipped %Ln period(s) meanwhile.</source>
        <translation>
            <numerusform>The task skipped %Ln period meanwhile.</numerusform>
            <numerusform>The task skipped %Ln periods meanwhile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkTeller</name>
    <message numerus="yes">
        <source>%Ln page fault(s)</source>
        <translation>
            <numerusform>%Ln page fault</numerusform>
            <numerusform>%Ln page faults</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cpt::FilterBar</name>
    <message numerus="yes">
        <source>%Ln lane(s) filtered out</source>
        <translation>
            <numerusform>%Ln lane filtered out</numerusform>
            <numerusform>%Ln lanes filtered out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cpt::SqlPanel</name>
    <message numerus="yes">
        <source>Only the first %Ln row(s), in %1, over %2. Save as CSV gives them all.</source>
        <translation>
            <numerusform>Only the first %Ln row, in %1, over %2. Save as CSV gives them all.</numerusform>
            <numerusform>Only the first %Ln rows, in %1, over %2. Save as CSV gives them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1, over %2.</source>
        <translation>
            <numerusform>%Ln row in %1, over %2.</numerusform>
            <numerusform>%Ln rows in %1, over %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cpt::StatusChips</name>
    <message numerus="yes">
        <source>%Ln deadline(s) missed</source>
        <translation>
            <numerusform>%Ln deadline missed</numerusform>
            <numerusform>%Ln deadlines missed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln budget(s) broken</source>
        <translation>
            <numerusform>%Ln budget broken</numerusform>
            <numerusform>%Ln budgets broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) not evaluated</source>
        <translation>
            <numerusform>%Ln rule not evaluated</numerusform>
            <numerusform>%Ln rules not evaluated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chain(s) late</source>
        <translation>
            <numerusform>%Ln chain late</numerusform>
            <numerusform>%Ln chains late</numerusform>
        </translation>
    </message>
</context>
</TS>
