#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"
#include "model/store/chunks/packed_chunk.h"

// The parts from which row_descriptions.h builds each kind of row. A column type says how a part of
// a row becomes an integer, how it comes back, and which integers a store may hold:
//
//     static std::int64_t pack(const Row &row);
//     static void unpack(Row &row, std::int64_t stored, const Catalog &catalog);
//     static bool isSound(const ColumnCheck &column);
//
// unpack() finds the row's owner, span and earlier columns in place. Rows are reused, so it must
// set all that it is in charge of.
namespace cpt::layout {

/// Returns the list of the catalog that ids of this type index.
template <typename Key>
const auto &itemsOf(const Catalog &catalog)
{
    if constexpr (std::is_same_v<Key, CoreId>)
        return catalog.cores;
    else if constexpr (std::is_same_v<Key, EntityId>)
        return catalog.entities;
    else if constexpr (std::is_same_v<Key, ChannelId>)
        return catalog.channels;
    else if constexpr (std::is_same_v<Key, ObjectId>)
        return catalog.objects;
}

template <typename Value, typename Row>
Value valueOfMember(Value Row::*);

template <auto Member>
using MemberType = decltype(valueOfMember(Member));

/// An id that may be None is kept plus one, so that None is 0.
template <typename Key>
std::int64_t plusOne(Key id)
{
    return static_cast<std::underlying_type_t<Key>>(indexOf(id) + 1);
}

template <typename Key>
Key lessOne(std::int64_t stored)
{
    return static_cast<Key>(static_cast<std::uint64_t>(stored) - 1);
}

/// Checks one column of a chunk from an untrusted store. The column is sound if each id in it is in
/// the catalog, and no figure could overflow.
struct ColumnCheck {
    const PackedChunk &chunk;
    PackedColumn values;
    const Catalog &catalog;

    bool allBelow(std::uint64_t limit, std::uint64_t mask = ~std::uint64_t{0}) const
    {
        return values.allBelow(chunk.rows(), limit, mask);
    }

    /// Returns whether each value is a length from zero to `most(span)`. Lengths of up to a few
    /// seconds cannot add up to an overflow, so only longer ones are compared.
    template <typename Most>
    bool allFit(Most most) const
    {
        if (allBelow(std::uint64_t{1} << 32U))
            return true;
        for (std::size_t row = 0; row < chunk.rows(); ++row) {
            if (values[row] < 0 || Duration(values[row]) > most(chunk.span(row)))
                return false;
        }
        return true;
    }
};

/// The base of a column type for which any integer will do.
struct Unchecked {
    static bool isSound(const ColumnCheck &) { return true; }
};

template <auto Member>
struct Integer : Unchecked {
    static std::int64_t pack(const auto &row) { return row.*Member; }
    static void unpack(auto &row, std::int64_t stored, const Catalog &) { row.*Member = stored; }
};

/// Stores a Duration that is not negative.
template <auto Member>
struct Length {
    static std::int64_t pack(const auto &row) { return toNs(row.*Member); }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = Duration(stored);
    }
    static bool isSound(const ColumnCheck &column) { return column.allBelow(2 * kTimeLimitNs); }
};

/// Stores a bool that is usually true, and so is kept negated.
template <auto Member>
struct UsuallyTrue : Unchecked {
    static std::int64_t pack(const auto &row) { return row.*Member ? 0 : 1; }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = stored == 0;
    }
};

template <auto Member>
struct UsuallyFalse : Unchecked {
    static std::int64_t pack(const auto &row) { return row.*Member ? 1 : 0; }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = stored != 0;
    }
};

/// Stores an enum whose values index `Names`.
template <auto Member, const auto &Names>
struct Named {
    static std::int64_t pack(const auto &row) { return static_cast<std::int64_t>(row.*Member); }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = static_cast<MemberType<Member>>(stored);
    }
    static bool isSound(const ColumnCheck &column) { return column.allBelow(Names.size()); }
};

/// Stores an optional Time by how long before the row's end it lies, with 0 for none. Distances
/// that are not negative are kept plus one.
template <auto Member>
struct NearbyTime : Unchecked {
    static std::int64_t pack(const auto &row)
    {
        if (!(row.*Member))
            return 0;
        const std::int64_t distance = toNs(spanOf(row).end - *(row.*Member));
        return distance < 0 ? distance : distance + 1;
    }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        const Time end = spanOf(row).end;
        const TimeRange all = TimeRange::all();
        const Duration distance(stored < 0 ? stored : stored - 1);
        row.*Member = stored == 0
            ? std::nullopt
            : std::optional(end - std::clamp(distance, end - all.end, end - all.start));
    }
};

/// Stores a catalog id that is never None.
template <auto Member>
struct RequiredId {
    using Key = MemberType<Member>;

    static std::int64_t pack(const auto &row) { return static_cast<std::int64_t>(row.*Member); }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = static_cast<Key>(stored);
    }
    static bool isSound(const ColumnCheck &column)
    {
        return column.allBelow(itemsOf<Key>(column.catalog).size());
    }
};

/// Stores a catalog id, or None. A StackId is not in the catalog, so its readers must check it.
template <auto Member>
struct OptionalId {
    using Key = MemberType<Member>;

    static std::int64_t pack(const auto &row) { return plusOne(row.*Member); }
    static void unpack(auto &row, std::int64_t stored, const Catalog &)
    {
        row.*Member = lessOne<Key>(stored);
    }
    static bool isSound([[maybe_unused]] const ColumnCheck &column)
    {
        if constexpr (std::is_same_v<Key, StackId>)
            return true;
        else
            return column.allBelow(itemsOf<Key>(column.catalog).size() + 1);
    }
};

/// Stores a row's `counts` as three masks, and then the values up to the last known one. Its width
/// varies, so it must come last.
struct CounterColumns {
    enum : std::size_t { Known, Inferred, Ambiguous, FirstValue };

    /// Returns how many cells it wrote.
    static std::size_t write(const Counts &counts, std::int64_t *cells)
    {
        cells[Known] = counts.known;
        cells[Inferred] = counts.inferred & counts.known;
        cells[Ambiguous] = counts.ambiguous & counts.known;
        const auto counters = static_cast<std::size_t>(std::bit_width(counts.known));
        for (std::size_t counter = 0; counter < counters; ++counter)
            cells[FirstValue + counter] = static_cast<std::int64_t>(counts.values[counter]);
        forEachCounter((maskOf(counters) - 1) & ~counts.known,
                       [&](std::size_t unknown) { cells[FirstValue + unknown] = 0; });
        return FirstValue + counters;
    }

    static bool isSound(const ColumnCheck &known)
    {
        return known.allBelow(maskOf(known.catalog.counters.size()));
    }
};

/// Lists the columns of a kind of row, in their stored order. They follow the span's two columns.
template <typename... Types>
class ColumnList {
public:
    static constexpr std::size_t kFirst = Columns::kEnd + 1;
    static constexpr std::size_t kMostWidth =
        kFirst + sizeof...(Types) + CounterColumns::FirstValue + kMaxCounters;
    static_assert(kMostWidth <= Columns::kMaxWidth);

    /// Returns where a column lies in a chunk, or 0 if it is not in the list.
    template <typename Wanted>
    static constexpr std::size_t placeOf()
    {
        const std::array<bool, sizeof...(Types)> matches{std::is_same_v<Types, Wanted>...};
        const auto found = std::find(matches.begin(), matches.end(), true);
        return found == matches.end() ? 0
                                      : kFirst + static_cast<std::size_t>(found - matches.begin());
    }

    /// Fills the front of `cells`, which has room for kMostWidth, and returns the row's width.
    template <typename Row>
    static std::size_t write(const Row &row, std::int64_t *cells)
    {
        cells[Columns::kStart] = toNs(spanOf(row).start);
        cells[Columns::kEnd] = toNs(spanOf(row).end);
        std::size_t width = kFirst;
        ((width += writeColumn<Types>(row, cells + width)), ...);
        return width;
    }

    /// Reads the first `columns` of the list into `rows`, from the chunk's row `first` on. The
    /// chunk must be sound.
    template <typename Row>
    static void read([[maybe_unused]] const PackedChunk &chunk, [[maybe_unused]] std::size_t first,
                     [[maybe_unused]] std::span<Row> rows, [[maybe_unused]] std::size_t columns,
                     [[maybe_unused]] const Catalog &catalog)
    {
        ((placeOfType<Types> - kFirst < columns ? readColumn<Types>(chunk, first, rows, catalog)
                                                : void()),
         ...);
    }

    static bool isSound([[maybe_unused]] const PackedChunk &chunk,
                        [[maybe_unused]] const Catalog &catalog)
    {
        return (Types::isSound({chunk, chunk.column(placeOfType<Types>), catalog}) && ...);
    }

private:
    template <typename Type>
    static constexpr std::size_t placeOfType = placeOf<Type>();

    template <typename Type, typename Row>
    static std::size_t writeColumn(const Row &row, std::int64_t *cells)
    {
        if constexpr (std::is_same_v<Type, CounterColumns>) {
            return Type::write(row.counts, cells);
        } else {
            *cells = Type::pack(row);
            return 1;
        }
    }

    template <typename Type, typename Row>
    static void readColumn(const PackedChunk &chunk, std::size_t first, std::span<Row> rows,
                           const Catalog &catalog)
    {
        const auto unpackEach = [&](std::size_t offset, auto unpack) {
            const PackedColumn values = chunk.column(placeOfType<Type> + offset);
            for (std::size_t row = 0, from = first; row < rows.size(); ++row)
                unpack(rows[row], values[from + row]);
        };
        if constexpr (std::is_same_v<Type, CounterColumns>) {
            std::size_t offset = 0;
            for (const auto mask : {&Counts::known, &Counts::inferred, &Counts::ambiguous})
                unpackEach(offset++, [=](Row &row, std::int64_t stored) {
                    row.counts.*mask = static_cast<CounterMask>(stored);
                });
            for (std::size_t counter = 0; counter < catalog.counters.size(); ++counter)
                unpackEach(offset++, [=](Row &row, std::int64_t stored) {
                    row.counts.values[counter] = static_cast<std::uint64_t>(stored);
                });
        } else {
            unpackEach(0,
                       [&](Row &row, std::int64_t stored) { Type::unpack(row, stored, catalog); });
        }
    }
};

} // namespace cpt::layout
