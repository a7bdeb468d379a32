#include "model/text/messages.h"

#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::text {

std::string translated(const char *context, const char *english)
{
    return QCoreApplication::translate(context, english).toStdString();
}

std::string amountInUtf8(std::int64_t value)
{
    return amount(value).toStdString();
}

QString describe(const Problem &problem)
{
    return QString::fromStdString(describeInUtf8(problem));
}

QString describe(const Failure &failure)
{
    return QString::fromStdString(describeFailure(failure));
}

QString describeCurrentException()
{
    return QString::fromStdString(describeCurrentExceptionInUtf8());
}

} // namespace cpt::text
