// Tests the walk along frame records in each layout, on valid and corrupt stacks.
#include "agent/src/stack_walk.h"

#include <QRandomGenerator>

#include <sys/mman.h>
#include <unistd.h>

#include <span>

#include "tests/support/runner.h"

namespace stack_walk_test {

namespace {

using Addresses = QList<std::uintptr_t>;

constexpr std::uintptr_t kWord = sizeof(std::uintptr_t);
constexpr std::uintptr_t kLink = 0x900;

// Holds a page between two guard pages, so that a read beyond either bound ends the test.
class Stack {
public:
    Stack()
        : m_page(static_cast<std::size_t>(sysconf(_SC_PAGESIZE))),
          m_mapping(mmap(nullptr, 3 * m_page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))
    {
        words = {static_cast<std::uintptr_t *>(m_mapping) + m_page / kWord, m_page / kWord};
        mprotect(words.data(), m_page, PROT_READ | PROT_WRITE);
    }
    ~Stack() { munmap(m_mapping, 3 * m_page); }
    Q_DISABLE_COPY_MOVE(Stack)

    std::uintptr_t at(std::size_t word) const
    {
        return reinterpret_cast<std::uintptr_t>(words.data()) + word * kWord;
    }

    Addresses walk(cpt_stack_layout layout, std::uintptr_t frame, qsizetype room = 16) const
    {
        const cpt_interrupted from{0, frame, kLink, at(0), at(words.size())};
        Addresses callers(room);
        const std::size_t count =
            cpt_walk_stack(&from, layout, callers.data(), static_cast<std::size_t>(room));
        return callers.first(static_cast<qsizetype>(count));
    }

    std::span<std::uintptr_t> words;

private:
    std::size_t m_page;
    void *m_mapping;
};

// Puts records at words 0, 10 and the last two. Each frame pointer is `above` words higher.
void putThreeFrames(Stack &stack, std::size_t above)
{
    const std::size_t last = stack.words.size() - 2;
    stack.words[0] = stack.at(10 + above);
    stack.words[1] = 0x100;
    stack.words[10] = stack.at(last + above);
    stack.words[11] = 0x200;
    stack.words[last + 1] = 0x300;
}

void addLayouts()
{
    QTest::addColumn<cpt_stack_layout>("layout");
    QTest::addColumn<std::size_t>("above");
    QTest::newRow("AAPCS") << CPT_STACK_AAPCS << std::size_t{0};
    QTest::newRow("GCC's Arm") << CPT_STACK_GCC_ARM << std::size_t{1};
    QTest::newRow("RISC-V") << CPT_STACK_RISCV << std::size_t{2};
}

} // namespace

class StackWalkTest : public QObject {
    Q_OBJECT

private slots:
    void followsRecordsFromOneBoundToTheOther_data() { addLayouts(); }
    void followsRecordsFromOneBoundToTheOther()
    {
        QFETCH(cpt_stack_layout, layout);
        QFETCH(std::size_t, above);
        Stack stack;
        putThreeFrames(stack, above);
        QCOMPARE(stack.walk(layout, stack.at(above)), (Addresses{0x100, 0x200, 0x300}));
        QCOMPARE(stack.walk(layout, stack.at(above), 2), (Addresses{0x100, 0x200}));
        QCOMPARE(stack.walk(layout, stack.at(above), 0), Addresses{});
        QCOMPARE(stack.walk(CPT_STACK_NONE, stack.at(above)), Addresses{});
    }

    void takesTheCallerOfGccsLeafFromTheLink()
    {
        Stack stack;
        stack.words[11] = 0x200;
        stack.words[0] = stack.at(11);
        QCOMPARE(stack.walk(CPT_STACK_GCC_ARM, stack.at(0)), (Addresses{kLink, 0x200}));
        stack.words[0] = stack.at(12);
        QCOMPARE(stack.walk(CPT_STACK_RISCV, stack.at(1)), (Addresses{kLink, 0x200}));
    }

    void stopsAtABadPointer_data() { addLayouts(); }
    void stopsAtABadPointer()
    {
        QFETCH(cpt_stack_layout, layout);
        QFETCH(std::size_t, above);
        Stack stack;
        putThreeFrames(stack, above);
        const std::uintptr_t top = stack.at(stack.words.size() + above);
        const Addresses unusable{0,   kWord,       stack.at(above) - 2 * kWord, top - 2 * kWord - 1,
                                 top, top - kWord, UINTPTR_MAX - kWord + 1,     UINTPTR_MAX};
        for (const std::uintptr_t bad : unusable)
            QCOMPARE(stack.walk(layout, bad), Addresses{});
        for (const std::uintptr_t bad :
             unusable + Addresses{stack.at(above), stack.at(10 + above)}) {
            stack.words[10] = bad;
            QCOMPARE(stack.walk(layout, stack.at(above)), (Addresses{0x100, 0x200}));
        }
    }

    void readsNothingWithoutBounds()
    {
        std::uintptr_t caller = 0;
        for (const cpt_interrupted &from :
             {cpt_interrupted{.frame_pointer = 64}, cpt_interrupted{0, 64, 0, 128, 16},
              cpt_interrupted{0, 64, 0, 64, 64 + 2 * kWord - 1}})
            QCOMPARE(cpt_walk_stack(&from, CPT_STACK_AAPCS, &caller, 1), 0);
    }

    void staysWithinAStackOfNoise_data() { addLayouts(); }
    void staysWithinAStackOfNoise()
    {
        QFETCH(cpt_stack_layout, layout);
        Stack stack;
        QRandomGenerator random(1);
        const auto nearby = [&] {
            const auto reach = static_cast<quint32>(stack.words.size() + 16);
            return stack.at(random.bounded(reach)) - 8 * kWord + (random.bounded(16) == 0 ? 1 : 0);
        };
        qsizetype longest = 0;
        for (int round = 0; round < 2000; ++round) {
            std::ranges::generate(stack.words, nearby);
            longest = std::max(longest, stack.walk(layout, nearby(), 4).size());
        }
        QCOMPARE(longest, 4);
    }
};

CPT_TEST(StackWalkTest)

} // namespace stack_walk_test

#include "stack_walk_test.moc"
