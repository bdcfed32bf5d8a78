#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    decant::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return decant::test::runSuite(argc, argv);
}
